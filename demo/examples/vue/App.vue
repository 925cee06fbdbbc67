<script setup lang="ts">
import 'arcade-elements/digger-game';
import 'arcade-elements/vue';
import { ref } from 'vue';

const score = ref(0);
const labels = { play: 'Dig in' };
</script>

<template>
  <p>Score: <output>{{ score }}</output></p>
  <digger-game seed="example" :ai-speed="2" :labels="labels" @score="score = $event.detail.score" />
</template>
