/** A browser prints the page's address in the margin, and this one's holds the secret. */
export function hideLinkFromPrint(): void {
  addEventListener('beforeprint', () => {
    const link = location.href;
    history.replaceState(null, '', location.pathname);
    if (link !== location.href)
      addEventListener('afterprint', () => history.replaceState(null, '', link), { once: true });
  });
}
