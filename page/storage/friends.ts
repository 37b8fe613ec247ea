import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import {
  combinedFriend,
  combinedMe,
  type Friend,
  MARK_DIGITS,
  marksOf,
  type Me,
  NAMELESS,
  namesOf,
  newName,
} from "../games/friends.ts";
import { toDigits } from "../games/move-numbers.ts";
import { clock } from "../host/clock.ts";
import { StoredValues } from "./stored-values.ts";

function randomMark(): string {
  const numbers = crypto.getRandomValues(new Uint16Array(MARK_DIGITS));
  return [...numbers].map((number) => toDigits(number, 1)).join("");
}

/** The names and marks of the player and their friends. The friends' games are in the journal's database. */
export class Friends {
  private readonly friends = new StoredValues<Friend>("swapper-friend-");
  private readonly player = new StoredValues<Me>("swapper-me");
  private readonly names: ReadonlySignal<Map<string, string>>;

  /** `revision` is the journal's. */
  constructor(private readonly revision: Signal<number>) {
    this.names = computed(() => (revision.value, namesOf(this.all())));
  }

  /** Absent until the first link is made. */
  get me(): Me | undefined {
    return this.player.get("");
  }

  /** Whether it is one of local storage's keys for these. */
  owns(key: string): boolean {
    return [this.friends, this.player].some(({ prefix }) => key.startsWith(prefix));
  }

  isMine(mark?: string): boolean {
    return mark !== undefined && marksOf(this.me).includes(mark);
  }

  all(): Friend[] {
    return this.friends.all().sort((a, b) => (a.mark < b.mark ? -1 : 1));
  }

  /** As the page shows it. */
  nameOf(mark?: string): string {
    return this.names.value.get(mark ?? "") ?? NAMELESS;
  }

  /** Makes the player's mark, if they have none yet. */
  nameMe(name: string): Me {
    const now = clock.date();
    const before = this.me;
    const named = before?.name === name ? before : newName(name, now, before);
    const me = { mark: randomMark(), since: now, otherMarks: [], ...before, ...named };
    this.player.set("", me);
    this.revision.value++;
    return me;
  }

  rename(friend: Friend, name: string): void {
    this.add([{ ...friend, nickname: newName(name, clock.date(), friend.nickname) }]);
  }

  /** New ones, or more that is known of them. Returns how many were new. */
  add(friends: Friend[], me?: Me): number {
    if (me) this.player.set("", combinedMe(me, this.me ?? me));
    let added = 0;
    for (const friend of friends.filter(({ mark }) => !this.isMine(mark))) {
      const known = this.friends.get(friend.mark);
      this.friends.set(friend.mark, combinedFriend(friend, known ?? friend));
      if (!known) added++;
    }
    this.revision.value++;
    return added;
  }

  forget(mark: string): void {
    this.friends.set(mark);
  }

  clear(): void {
    this.friends.clear();
    this.player.clear();
  }
}
