import { expect } from 'chai';
import { all, find, newRoom, openApp, pick, picked, reopenApp, script, see } from './app.ts';

describe('an invite that is made on localhost', () => {
  const realFetch = fetch;
  afterEach(() => (window.fetch = realFetch));

  /** The test's server is bound to loopback, and so has no LAN address of its own. */
  function giveServer(addresses: Record<string, string>): void {
    const lanAddresses = Object.entries(addresses).map(([adapter, host]) => ({
      host,
      adapter,
    }));
    window.fetch = async (url, init) => {
      const response = await realFetch(url, init);
      if (url !== '/-/api/server') return response;
      return new Response(JSON.stringify({ ...(await response.json()), lanAddresses }));
    };
  }

  it('carries the likeliest LAN address, or the one picked for as long as that is there', async () => {
    const roomId = newRoom();
    const linkAt = (host: string) => `${host}:${location.port}/${roomId}`;
    giveServer({ 'Wi-Fi': '192.0.2.5', 'Ethernet 2': '192.0.2.77' });
    await script(roomId, 'bob', { mode: 'party' });
    openApp(`/${roomId}/alice`);
    await see(linkAt('192.0.2.5'));

    await pick('Guests’ network', 'Ethernet 2');
    await see(linkAt('192.0.2.77'));
    const qr = await find<HTMLElement & { text: string }>('rt-qr');
    expect(qr.text).to.equal(`http://${linkAt('192.0.2.77')}`);
    reopenApp();
    await see(linkAt('192.0.2.77'));
    expect(await picked('Guests’ network')).to.equal('Ethernet 2');

    giveServer({ 'Wi-Fi': '192.0.2.5' });
    reopenApp();
    await see(linkAt('192.0.2.5'));
    expect(all('[aria-label="Guests’ network"]')).to.have.length(0);
  });
});
