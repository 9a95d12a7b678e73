import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** In rem. Below this a sofa is too far away, and the box scrolls instead. */
const SMALLEST = 0.6;
const STEP = 0.93;

/** Takes the room that is left, and shrinks its text until all of it is in sight. */
export function Fitted({ largest, children }: { largest: number; children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    const content = element?.firstElementChild;
    if (!element || !(content instanceof HTMLElement)) return;
    const fit = (): void => {
      for (let size = largest; size >= SMALLEST; size *= STEP) {
        element.style.fontSize = `${size}rem`;
        if (content.offsetHeight <= element.clientHeight) break;
      }
      element.classList.toggle('overfull', content.offsetHeight > element.clientHeight);
    };
    // Once before each paint: a crowd's moves come faster than the page can be measured for each.
    let frame = requestAnimationFrame(fit);
    const fitSoon = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(fit);
    };
    addEventListener('resize', fit);
    // A child can grow by itself, as when the awards arrive.
    const changes = new MutationObserver(fitSoon);
    changes.observe(content, { childList: true, subtree: true });
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener('resize', fit);
      changes.disconnect();
    };
  });
  return (
    <div ref={box} class="fitted">
      <div>{children}</div>
    </div>
  );
}
