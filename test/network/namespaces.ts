import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';

export function shell(script: string): void {
  execSync(`set -e\n${script}`, { stdio: ['ignore', 'ignore', 'inherit'] });
}

/**
 * Makes the named namespaces. The caller must run under `unshare --net --mount`: its own network is
 * then as private as theirs, and all of them vanish with it.
 */
export function makeNamespaces(...names: string[]): void {
  const links = execSync('ip -o link show up', { encoding: 'utf8' });
  assert.equal(links, '', 'Run this through npm, which gives it a network of its own.');
  shell(`ip link set lo up; mkdir -p /run/netns; mount -t tmpfs netns /run/netns`);
  for (const name of names) shell(`ip netns add ${name}; ip -n ${name} link set lo up`);
}

export const HOME = { server: '10.77.0.2', router: '10.88.0.1', guest: '10.88.0.2' };

export const IN_SERVER = ['ip', 'netns', 'exec', 'server'];

/** This process is the guest. A router stands between it and the server. */
export function makeHome(): void {
  makeNamespaces('router', 'server');
  // Chromium drops the connections it is opening when an address comes, as an IPv6 one would, late.
  shell(`
    ip link add eth0 type veth peer name outside netns router; ip link set eth0 addrgenmode none
    ip -n router link add inside type veth peer name eth0 netns server
    ip addr add ${HOME.guest}/24 dev eth0; ip link set eth0 up
    ip -n router addr add ${HOME.router}/24 dev outside; ip -n router link set outside up
    ip -n router addr add 10.77.0.1/24 dev inside; ip -n router link set inside up
    ip -n server addr add ${HOME.server}/24 dev eth0; ip -n server link set eth0 up
    ip route add default via ${HOME.router}; ip -n server route add default via 10.77.0.1
    ip netns exec router sh -c 'echo 1 > /proc/sys/net/ipv4/ip_forward'`);
}

/** Replaces the router's rules. */
export function route({ forward = '', prerouting = '', postrouting = '' } = {}): void {
  const input = `flush ruleset
    table ip home {
      chain forward { type filter hook forward priority 0; ${forward}
      }
      chain prerouting { type nat hook prerouting priority -100; ${prerouting}
      }
      chain postrouting { type nat hook postrouting priority 100; ${postrouting}
      }
    }\n`;
  execSync('ip netns exec router nft -f -', { input });
}
