// Under `serve --dev`, reloads the page once the server has a newer version of it.
{
  const { version } = document.currentScript.dataset;
  const timer = setInterval(async () => {
    const response = await fetch("/version.txt", { cache: "no-store" }).catch(() => null);
    if (response?.ok && (await response.text()) !== version) {
      clearInterval(timer);
      location.reload();
    }
  }, 1000);
}
