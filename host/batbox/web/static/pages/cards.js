// Choosing a file is enough to import it.

document.querySelector(".chooser input").addEventListener("change", ({ target }) => {
  if (!target.files.length) return;
  target.form.submit();
  target.form.reset(); // so that the same file can be chosen again, after going back
});
