import type { LanAddress, ProxyFault } from '../../../signalling/protocol/api.ts';
import type { AppState } from './state.ts';

const NONE: readonly LanAddress[] = [];

/** The addresses that an invite may carry in place of the page's own, the likeliest first. */
export function lanAddressesOf({ server, isOnServersMachine }: AppState): readonly LanAddress[] {
  return isOnServersMachine && typeof server !== 'string' ? server.lanAddresses : NONE;
}

/** The one that the host has picked, for as long as the machine has it. */
export function shareHostOf(state: AppState): string | undefined {
  const addresses = lanAddressesOf(state);
  return (addresses.find(({ host }) => host === state.saved.invite.host) ?? addresses[0])?.host;
}

export function proxyFaultOf({ server }: AppState): ProxyFault | null {
  return typeof server === 'string' ? null : server.proxyFault;
}
