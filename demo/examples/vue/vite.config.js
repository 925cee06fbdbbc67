import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag === 'digger-game';

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
