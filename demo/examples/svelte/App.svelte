<script lang="ts">
  import 'arcade-elements/digger-game';
  import 'arcade-elements/svelte';

  let score = $state(0);
  const labels = { play: 'Dig in' };
</script>

<p>Score: <output>{score}</output></p>
<digger-game seed="example" ai-speed={2} {labels} onscore={(event) => (score = event.detail.score)}
></digger-game>
