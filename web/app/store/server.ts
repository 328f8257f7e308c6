import type { LanAddress, ProxyFault, ServerInfo } from '../../../signalling/protocol/api.ts';
import type { AppState } from './state.ts';

const NONE: readonly LanAddress[] = [];

/** Null until the server has answered, and while it wants a password. */
export function serverInfoOf({ server }: AppState): ServerInfo | null {
  return typeof server === 'string' ? null : server;
}

/** The addresses that an invite may carry in place of the page's own, the likeliest first. */
export function lanAddressesOf(state: AppState): readonly LanAddress[] {
  return (state.isOnServersMachine && serverInfoOf(state)?.lanAddresses) || NONE;
}

/** The one that the host has picked, for as long as the machine has it. */
export function shareHostOf(state: AppState): string | undefined {
  const addresses = lanAddressesOf(state);
  return (addresses.find(({ host }) => host === state.saved.invite.host) ?? addresses[0])?.host;
}

export function proxyFaultOf(state: AppState): ProxyFault | null {
  return serverInfoOf(state)?.proxyFault ?? null;
}
