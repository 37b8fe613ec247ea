import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { publicAddress } from "../../host/address.ts";
import type { Arrival } from "../../storage/receiving.ts";
import { copy } from "../../ui/send.ts";
import { ChoiceButton } from "../../ui/sheet.tsx";
import { mayHaveAnApp } from "../safari.ts";

const CARRYING = {
  offered: "Do you play from your home screen? That app can't see this link.",
  copied: "Copied. In the app, press MORE, Paste links, and Paste.",
  refused: "This browser won't copy it. Copy it in the chat, and paste it under MORE in the app.",
};

/** A link opens in Safari, whose storage is not that of the app on the home screen. */
function CarryAcross({ hash }: { hash: string }): VNode {
  const [state, setState] = useState<keyof typeof CARRYING>("offered");
  const carry = async (): Promise<void> =>
    setState((await copy(publicAddress() + hash)) ? "copied" : "refused");
  return (
    <ul class="rows">
      <li>
        <p role="status">{CARRYING[state]}</p>
        <ChoiceButton label="Copy link" stays act={() => void carry()} />
      </li>
    </ul>
  );
}

/** What there is to say of a link besides its games. Only one that was opened, and not pasted, has a `hash`. */
export function Aside({ arrival, hash }: { arrival: Arrival; hash?: string }): VNode {
  return (
    <>
      {arrival.isOwn && <p class="banner">This is your own link</p>}
      {arrival.isOverruled && <p>They had already sent another result. The first one stands.</p>}
      {hash && mayHaveAnApp && !arrival.isOwn && <CarryAcross hash={hash} />}
    </>
  );
}
