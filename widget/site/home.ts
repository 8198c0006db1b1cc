document
  .querySelector("#snippet")
  ?.append(
    `<script type="module" src="${location.origin}/maze-widget.js"></script>\n<maze-widget algo="sidewinder"></maze-widget>`,
  );
