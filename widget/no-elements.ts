// What a Worker gets for either element. It has no page to show one in, and Lit, built for a browser, would throw there.
export {};
