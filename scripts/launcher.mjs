/** Read on import, since the launcher may die while packages are installed or the build runs. */
const launcher = process.ppid;

/** npm passes SIGTERM on to the shell that runs a script, and some shells die without passing it further. */
export function stopWithLauncher() {
  const watch = setInterval(() => {
    if (process.ppid === launcher) return;
    clearInterval(watch);
    process.emit('SIGTERM');
  }, 100).unref();
}
