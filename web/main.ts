import { startControls } from './app/shell/start-controls.ts';
import './app/shell/app.ts';

startControls();
