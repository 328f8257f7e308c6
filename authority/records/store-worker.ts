// The thread that waits for the disk, so that no frame has to.

import { createBirpc } from 'birpc';
import { parentPort, workerData } from 'node:worker_threads';
import { StoreService, type StoreListener } from './store-service.ts';

const service: StoreService = new StoreService(workerData as string, {
  log: (event, details) => void server.log.asEvent(event, details),
  onStatus: (isStoring) => void server.onStatus.asEvent(isStoring),
});

const server = createBirpc<StoreListener, StoreService>(service, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
  bind: 'functions',
});
