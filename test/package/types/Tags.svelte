<script lang="ts">
  import 'arcade-elements/svelte';

  const words: Record<string, string> = { play: 'Go' };
</script>

<digger-game seed={42} pace="relaxed" ai ai-speed={2} class="game"></digger-game>
<qbert-game ai-speed="2" no-demo labels={{ play: 'Go' }}></qbert-game>
<deep-miner onscore={(event) => event.detail.points}></deep-miner>
<just-dig ongameover={(event) => event.detail.won}></just-dig>
<digger-game labels={words} racer="You"></digger-game>
<arcade-leaderboard labels={words}></arcade-leaderboard>

<digger-game speed={2}></digger-game> <!-- wrong -->
<qbert-game pace="fast"></qbert-game> <!-- wrong -->
<deep-miner ai-speed="fast"></deep-miner> <!-- wrong -->
<just-dig onscore={(event) => event.detail.cause}></just-dig> <!-- wrong -->
<digger-game labels={{ play: 'Go', gaol: 'Dig' }}></digger-game> <!-- wrong -->
<arcade-leaderboard labels={{ plya: 'Go' }}></arcade-leaderboard> <!-- wrong -->
