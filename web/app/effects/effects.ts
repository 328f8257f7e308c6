import type { Replay } from '../../../rules/replay/format.ts';
import type { SofaDevice } from '../../input/sofa-devices.ts';
import type { Intent } from '../store/intent.ts';
import { membershipOf } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { followAppearance } from './appearance.ts';
import { learnKeyboardLayout } from './keyboard-layout.ts';
import { followLanguage } from './language.ts';
import { followLastPlayed } from './last-played.ts';
import { Navigation } from './navigation.ts';
import { followOwnColour } from './own-colour.ts';
import { loadSavedData, save } from './saved-data.ts';
import { rememberProfile } from './seat-memory.ts';
import { logIn, watchServer } from './server-watch.ts';
import { changeSettings, loadSettings } from './settings.ts';
import { Sound } from './sound/sound.ts';
import { followShareAddress } from './share-address.ts';
import { TenGames } from './ten-games.ts';
import { Visits } from './visits.ts';

/** Starts all that reaches outside the page, and hands each intent to the effect that it is for. */
export class Effects {
  readonly sound: Sound;
  private readonly visits: Visits;
  private readonly navigation: Navigation;
  private readonly ten: TenGames;

  constructor(private readonly store: Store) {
    this.sound = new Sound(store);
    this.visits = new Visits(store);
    this.navigation = new Navigation(store, this.visits);
    this.ten = new TenGames(store);
  }

  start(signal: AbortSignal): void {
    loadSettings(this.store, signal);
    followLanguage(this.store, signal);
    followAppearance(this.store, signal);
    followOwnColour(this.store, signal);
    learnKeyboardLayout(this.store, signal);
    loadSavedData(this.store, signal);
    followLastPlayed(this.store, signal);
    followShareAddress(this.store, signal);
    watchServer(this.store, signal);
    this.sound.start(signal);
    this.ten.start(signal);
    this.visits.start(signal);
    this.navigation.start(signal);
  }

  carryOut(intent: Intent): void {
    const { store, visits, navigation } = this;
    switch (intent.type) {
      case 'go':
        return navigation.go(intent.path);
      case 'replace-address':
        return navigation.replace(intent.path);
      case 'reload':
        return location.reload();
      case 'join':
        return visits.begin(intent.request);
      case 'renew':
        return visits.renew(intent.request);
      case 'forfeit':
        return navigation.goAnyway('/');
      case 'command':
        rememberProfile(store, intent.command);
        return visits.current?.link.send(intent.command);
      case 'sofa-press':
        return void this.askForSeat(intent.device);
      case 'sofa-leave':
        return visits.current?.link.sofa.leave(intent.slot);
      case 'sofa-handling':
        return visits.current?.link.sofa.remember(intent.device, { handling: intent.handling });
      case 'dialog':
        return store.dispatch({ type: 'set', to: { dialog: intent.dialog } });
      case 'escape':
        return this.escape();
      case 'log-in':
        return void logIn(store, intent.password).then(
          (isIn) => isIn && navigation.followAddress(),
        );
      case 'choose': {
        const { choices } = intent;
        return save(store, 'choices', { ...store.state.saved.choices, [choices.mode]: choices });
      }
      case 'look':
        return save(store, 'look', intent.look);
      case 'learnt':
        return save(store, 'lesson', { isDone: true });
      case 'share-at':
        return save(store, 'invite', { host: intent.host });
      case 'settings':
        return changeSettings(store, intent.change);
      case 'ten-move':
      case 'ten-restart':
      case 'ten-enter':
        return this.ten.carryOut(intent);
      case 'sound':
        return this.sound.play(intent.name);
      case 'hear':
        return this.sound.hear(intent.source, intent.signal);
      case 'download':
        return download(intent.replay);
    }
  }

  /** Says whether the press was of any use. */
  askForSeat(device: SofaDevice): boolean {
    return this.visits.current?.link.sofa.press(device) ?? false;
  }

  private escape(): void {
    const { state } = this.store;
    if (membershipOf(state)) this.visits.current?.rounds.escape();
    else if (state.route.page !== 'menu') this.navigation.go('/');
  }
}

function download(replay: Replay): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(
    new Blob([JSON.stringify(replay)], { type: 'application/json' }),
  );
  anchor.download = `red-tetris-${replay.date.slice(0, 19).replaceAll(/[T:]/g, '-')}.json`;
  anchor.click();
  URL.revokeObjectURL(anchor.href);
}
