/** All that a round does not need is fetched only when it is first shown. */
export const LOADERS = {
  menu: () => import('../../screens/menu/menu.ts'),
  invite: () => import('../../screens/menu/invite-screen.ts'),
  password: () => import('../../screens/notices/password.ts'),
  settings: () => import('../../screens/settings/settings-dialog.ts'),
  scores: () => import('../../screens/records/scores.ts'),
  player: () => import('../../screens/records/player.ts'),
  stats: () => import('../../screens/records/stats.ts'),
  replay: () => import('../../screens/replay/replay-screen.ts'),
  practice: () => import('../../screens/practice/practice-screen.ts'),
  sofa: () => import('../../screens/sofa/sofa-layer.ts'),
  ten: () => import('../../screens/ten/ten-screen.ts'),
};
