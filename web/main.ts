import { startControls } from './input/start-controls.ts';
import './app/app.ts';

startControls();
