import './app/shell/app.ts';
