"""One network call for several threads' images, which is what makes a GPU fast."""

import threading
from collections import deque
from concurrent.futures import Future

import numpy as np

from pitchmap.core.arrays import Floats, Image
from pitchmap.inference.network import Network


class Batching:
    """Whoever finds the network free runs all that is waiting, so nobody waits for a batch to fill."""

    def __init__(self, network: Network) -> None:
        self.input_size = network.input_size
        self._network, self._running = network, threading.Lock()
        self._waiting: deque[tuple[Image, Future[list[Floats]]]] = deque()

    def __call__(self, images: Image) -> list[Floats]:
        answer = Future[list[Floats]]()
        self._waiting.append((images, answer))
        with self._running:
            if not answer.done():
                calls = [self._waiting.popleft() for _ in range(len(self._waiting))]
                for shape in {images.shape[1:] for images, _ in calls}:
                    self._run([call for call in calls if call[0].shape[1:] == shape])
        return answer.result()

    def _run(self, calls: list[tuple[Image, Future[list[Floats]]]]) -> None:
        batches, answers = zip(*calls, strict=True)
        ends = np.cumsum([*map(len, batches)]).tolist()
        # cuDNN plans anew for each batch size, so only powers of two are used.
        padding = np.zeros((2 ** (ends[-1] - 1).bit_length() - ends[-1], *batches[0].shape[1:]), np.uint8)
        try:
            outputs = self._network(np.concatenate([*batches, padding]))
        except Exception as error:
            for answer in answers:
                answer.set_exception(error)
            return
        for answer, first, end in zip(answers, [0, *ends], ends, strict=False):
            answer.set_result([output[first:end] for output in outputs])
