// A Worker imports this in place of either element, because the browser build of Lit would throw there.
export {};
