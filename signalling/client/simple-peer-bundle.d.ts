declare module 'simple-peer/simplepeer.min.js' {
  import type SimplePeer from 'simple-peer';

  const bundled: typeof SimplePeer | undefined;
  export default bundled;
}
