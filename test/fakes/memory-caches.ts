/** The part of a browser's `caches` that the headset uses. As there, the oldest cache answers first. */
export function memoryCaches(origin: string) {
  const named = new Map<string, Map<string, Response>>();
  const urlOf = (request: string | Request) => new URL(request.url ?? request, origin).href;
  return {
    async open(name: string) {
      const held = named.get(name) ?? new Map<string, Response>();
      named.set(name, held);
      return {
        keys: async () => [...held.keys()].map((url) => new Request(url)),
        match: async (request: string) => held.get(urlOf(request))?.clone(),
        put: async (request: string, response: Response) => void held.set(urlOf(request), response),
        delete: async (request: Request) => held.delete(urlOf(request)),
      };
    },
    async match(request: string) {
      const url = urlOf(request);
      return [...named.values()]
        .find((held) => held.has(url))
        ?.get(url)
        .clone();
    },
    has: async (name: string) => named.has(name),
    keys: async () => [...named.keys()],
    delete: async (name: string) => named.delete(name),
  };
}
