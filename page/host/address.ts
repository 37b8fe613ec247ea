// The page's address.

const INVITATION_IN_HASH = "#?netplay=";

/** Takes the end of a link off the address, so that a reload doesn't deal its game again. */
export function takeHash(): string | undefined {
  const { hash, href } = location;
  // An invitation to netplay is WASM-4's to read.
  if (hash.length <= 1 || hash.startsWith(INVITATION_IN_HASH)) return undefined;
  // The whole address: a path that starts with two slashes would be read as a host.
  history.replaceState(null, "", href.split("#")[0]);
  return hash;
}

/** Takes an invitation to netplay off the address, so that a reload doesn't follow it again. */
export function dropInvitation(): void {
  const address = new URL(location.href);
  if (address.searchParams.has("netplay")) address.searchParams.delete("netplay");
  if (address.hash.startsWith(INVITATION_IN_HASH)) address.hash = "";
  history.replaceState(history.state, "", address);
}

export function followInvitation(host: string): void {
  const address = new URL(location.href);
  address.searchParams.set("netplay", host);
  location.replace(address);
}

/** Only a hosted page has one that is of use to anybody else. Otherwise it is empty. */
export function publicAddress(): string {
  const { protocol, origin, pathname } = location;
  return protocol.startsWith("http") ? origin + pathname : "";
}
