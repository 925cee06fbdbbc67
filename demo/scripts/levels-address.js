/** Custom levels travel in the fragment, since servers refuse a long query. */

export const fragmentFor = (levels) => (levels ? `#${new URLSearchParams({ levels })}` : '');

export const levelsInAddress = () => new URLSearchParams(location.hash.slice(1)).get('levels');
