// A logo is saved once it is chosen, as the texts beside it are once typed.
document.getElementById("logo").addEventListener("change", ({ target }) => {
  if (target.files.length) target.form.submit();
});
