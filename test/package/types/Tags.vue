<script setup lang="ts">
import 'arcade-elements/vue';

const words: Record<string, string> = { play: 'Go' };
</script>

<!-- prettier-ignore -->
<template>
  <digger-game :seed="42" pace="relaxed" ai :ai-speed="2" class="game" />
  <qbert-game ai-speed="2" no-demo :labels="{ play: 'Go' }" @click="(event) => event.clientX" />
  <deep-miner @score="(event) => event.detail.points" />
  <just-dig @gameover="(event) => event.detail.won" />
  <digger-game :labels="words" racer="You" />
  <arcade-leaderboard :labels="words" />

  <digger-game :speed="2" /> <!-- wrong -->
  <qbert-game pace="fast" /> <!-- wrong -->
  <deep-miner ai-speed="fast" /> <!-- wrong -->
  <just-dig @score="(event) => event.detail.cause" /> <!-- wrong -->
  <digger-game :labels="{ play: 'Go', gaol: 'Dig' }" /> <!-- wrong -->
  <arcade-leaderboard :labels="{ plya: 'Go' }" /> <!-- wrong -->
</template>
