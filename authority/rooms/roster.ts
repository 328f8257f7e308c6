import { isPerson, seatFor, type Member, type Seat, type Watcher } from './member.ts';

/** Who is in a room, each list in the order of arrival. */
export class Roster {
  seats: readonly Seat[] = [];
  watchers: readonly Watcher[] = [];
  private arrivals = 0;

  constructor(private readonly maxSeats: number) {}

  /** The person who has been seated longest. */
  get host(): Seat | undefined {
    return this.seats.find(isPerson);
  }

  get hasFreeSeat(): boolean {
    return this.seats.length < this.maxSeats;
  }

  get hasPeople(): boolean {
    return this.host !== undefined || this.watchers.length > 0;
  }

  get members(): readonly Member[] {
    return [...this.seats, ...this.watchers];
  }

  /** No id is used twice in a room, so a result never names the wrong player. */
  newId(): string {
    return `p${++this.arrivals}`;
  }

  seat(id: string): Seat | undefined {
    return this.seats.find((seat) => seat.id === id);
  }

  named(name: string): Member | undefined {
    return this.members.find((member) => member.name === name);
  }

  addSeat(member: Member, botLevel: number | null = null): void {
    this.seats = [...this.seats, seatFor(member, botLevel)];
  }

  addWatcher(watcher: Watcher): void {
    this.watchers = [...this.watchers, watcher];
  }

  remove(id: string): void {
    this.seats = this.seats.filter((seat) => seat.id !== id);
    this.watchers = this.watchers.filter((watcher) => watcher.id !== id);
  }

  seatThoseWaiting(): void {
    for (const watcher of this.watchers) {
      if (!watcher.wantsSeat || !this.hasFreeSeat) continue;
      this.remove(watcher.id);
      this.addSeat(watcher);
    }
  }

  unreadyPeople(): void {
    for (const seat of this.seats) seat.isReady = !isPerson(seat);
  }
}
