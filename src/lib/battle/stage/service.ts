import { createClock } from './clock';
import type { Command, News } from './messages';
import { Renderer } from './renderer';
import { Reporter } from './reporter';

/** The worker's side of `Playback`: each frame goes from the clock to the renderer, and its news to the page. */
export function serveStage(post: (news: News) => void): (command: Command) => void {
  let reporter: Reporter;
  let renderer: Renderer | undefined;

  function tell(news: News): void {
    if (Object.keys(news).length > 0) post(news);
  }

  const clock = createClock((frame) => {
    const news = reporter.report(frame);
    tell(renderer ? news : { ...news, frame });
    renderer?.show(frame);
  });

  return (command) => {
    if (command.kind === 'draw') return renderer?.configure(command);
    if (command.kind === 'start') {
      reporter = new Reporter(command.setup);
      if (!command.pageDraws) renderer = new Renderer(command, () => post({ drawn: true }));
    }
    if (command.kind === 'run') {
      renderer?.run(command.speed);
      if (!command.speed) tell(reporter.catchUp());
    }
    clock(command);
  };
}
