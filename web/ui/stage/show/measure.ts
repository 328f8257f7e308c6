/**
 * Where elements are within `origin`, or null for one that is not drawn. An observer is told after
 * the frame's own layout, whereas asking an element would force another.
 */
export function measure(
  origin: Element,
  elements: readonly Element[],
): Promise<(DOMRect | null)[]> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      observer.disconnect();
      const boxOf = (element: Element): DOMRectReadOnly | undefined =>
        entries.find(({ target }) => target === element)?.boundingClientRect;
      const { x = 0, y = 0 } = boxOf(origin) ?? {};
      resolve(
        elements
          .map(boxOf)
          .map((box) =>
            box?.width ? new DOMRect(box.x - x, box.y - y, box.width, box.height) : null,
          ),
      );
    });
    for (const element of [origin, ...elements]) observer.observe(element);
  });
}
