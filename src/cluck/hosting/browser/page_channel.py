"""The worker's line to its page. `web/transport/browser_backend/python.js` is at the other end."""

import asyncio
from collections.abc import Callable
from itertools import count


class PageChannel:
    def __init__(self, tell: Callable[..., None]) -> None:
        self.tell = tell
        """Takes a message's name, and then its numbers, texts and bytes. The page hears them in order."""
        self._questions: dict[int, asyncio.Future[bytes | None]] = {}
        self._numbers = count()

    async def ask(self, question: str, about: str | bytes) -> bytes | None:
        """None where the page could not find out."""
        number = next(self._numbers)
        self._questions[number] = asyncio.get_running_loop().create_future()
        self.tell(question, number, about)
        try:
            return await self._questions[number]
        except asyncio.CancelledError:
            self.tell("cancel", number)
            raise
        finally:
            del self._questions[number]

    def answer(self, number: int, answer: bytes | None) -> None:
        waiting = self._questions.get(number)
        if waiting and not waiting.done():
            waiting.set_result(answer)
