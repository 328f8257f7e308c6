import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LanAddresses } from '../../authority/http/lan-address.ts';

/** A machine whose networks a test may change. A name that ends in `*` has no hardware address. */
function machine(addresses: Record<string, string>, routed: string) {
  const network = {
    addresses,
    routed,
    routeReads: 0,
    interfaces: () =>
      Object.fromEntries(
        Object.entries(network.addresses).map(([name, address]) => {
          const mac = name.endsWith('*') ? '00:00:00:00:00:00' : '02:00:00:00:00:01';
          return [name, [{ address, mac, family: 'IPv4' as const, internal: false }]];
        }),
      ),
    defaultInterface: async () => (network.routeReads++, network.routed),
  };
  return network;
}

describe('the LAN addresses', () => {
  const linux = {
    docker0: '172.17.0.1',
    tun0: '10.8.0.2',
    eth1: '192.168.56.1',
    wlan0: '10.0.0.5',
  };
  // prettier-ignore
  const table: [string, Record<string, string>, string, string[]][] = [
    ['put the default route’s first and a container’s last', linux, 'wlan0', ['10.0.0.5', '192.168.56.1', '10.8.0.2', '172.17.0.1']],
    ['pass over a VPN that has the default route', linux, 'tun0', ['192.168.56.1', '10.0.0.5', '10.8.0.2', '172.17.0.1']],
    ['know a VPN of any name by its lack of a MAC', { 'Work*': '192.168.9.2', 'Wi-Fi': '10.0.0.5' }, 'Work*', ['10.0.0.5', '192.168.9.2']],
    ['prefer Windows’s Wi-Fi to VirtualBox', { 'Ethernet 2': '192.168.56.1', 'Wi-Fi': '10.0.0.5' }, 'Wi-Fi', ['10.0.0.5', '192.168.56.1']],
    ['take a virtual switch that has the default route', { 'Ethernet 2': '192.168.56.1', 'vEthernet (LAN)': '10.0.0.5' }, 'vEthernet (LAN)', ['10.0.0.5', '192.168.56.1']],
    ['pass over a Mac’s virtual machine, with no route at all', { bridge100: '192.168.64.1', en0: '10.0.0.5', en5: '169.254.1.1' }, '', ['10.0.0.5', '192.168.64.1']],
  ];
  for (const [title, addresses, routed, expected] of table) {
    it(title, async () => {
      const lan = new LanAddresses(undefined, undefined, machine(addresses, routed));
      await lan.refresh();
      assert.deepEqual(
        lan.all.map(({ host }) => host),
        expected,
      );
    });
  }

  it('are only the one that is named or bound to, and none on loopback', async () => {
    const found = [];
    for (const [host, named] of [[undefined, 'nas.test'], ['10.0.0.5'], ['127.0.0.1']]) {
      const lan = new LanAddresses(host, named, machine(linux, 'eth1'));
      await lan.refresh();
      found.push(lan.all.map((address) => address.host));
    }
    assert.deepEqual(found, [['nas.test'], ['10.0.0.5'], []]);
  });

  it('follow a new network whose route comes late, and then leave the routes alone', async () => {
    const network = machine({ eth1: '192.168.56.1' }, '');
    const lan = new LanAddresses(undefined, undefined, network);
    await lan.refresh();
    network.addresses.wlan0 = '10.0.0.5';
    const changes = [await lan.refresh()];
    network.routed = 'wlan0';
    changes.push(await lan.refresh(), await lan.refresh(), await lan.refresh());
    assert.deepEqual(
      [changes, lan.best, network.routeReads],
      [[false, true, false, false], '10.0.0.5', 2],
    );
  });
});
