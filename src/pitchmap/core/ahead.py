"""Making items on another thread, while the earlier ones are used."""

from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor


def made_ahead[Item](items: Iterator[Item], most: int) -> Generator[Item]:
    """Each is given as soon as it is made, and at `most` so many wait. Closing it waits for the one in the making."""
    maker = ThreadPoolExecutor(1)
    try:
        coming = deque(maker.submit(next, items, None) for _ in range(most))
        while (item := coming.popleft().result()) is not None:
            coming.append(maker.submit(next, items, None))
            yield item
    finally:
        maker.shutdown(cancel_futures=True)
