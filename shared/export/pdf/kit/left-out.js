// Stands in for the libraries that jsPDF loads to draw HTML and SVG, which nothing here asks it to do.
export {};
