/** Each copy of the site has a cache of its own. The 1 is the version of its layout. */
export const cacheName = (scope) => `hanoi:1:${scope}`;
