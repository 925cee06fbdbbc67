import '../snake/snake.js';
