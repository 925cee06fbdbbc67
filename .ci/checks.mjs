/** Every test, once all is built. Browser tests wait much for frames, so two lanes suit two cores. */
import { finish, lane } from '../scripts/lanes.mjs';

process.env.TEST_POSTGRES = '1';

await finish([
  lane('npm test -- --built', 'npm run test:firefox'),
  lane('npm run test:package -- --built', 'npm run test:site', 'npm run test:webkit'),
]);
