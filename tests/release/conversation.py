"""Plays the devices' side of a recorded conversation to a real server, one step at a time."""

from tools.benchmarks.device import Device

FENCE = {"type": "hello", "protocol": 1}
"""A second hello is only refused, and messages keep their order: its answer ends what a step has caused."""


class Conversation:
    def __init__(self, http, server, code, tokens):
        self.http, self.server, self.code, self.tokens = http, server, code, dict(tokens)
        self.devices, self.inboxes = {}, {}

    async def step(self, step):
        """Take a step, and give what each device heard, with the table's code and the tokens left out."""
        name = step.get("by")
        self.server.chance.script(*step.get("chance", ()))
        if "hello" in step:
            await self._connect(name, step["hello"])
        elif "send" in step:
            await self.devices[name].send(step["send"])
        elif "hang_up" in step:
            await self.devices[name].close()
            while self.server.call(self._connected) > sum(device.open for device in self.devices.values()):
                pass
        else:
            self.server.advance(step["ms"])
        for each in sorted(self.devices, key=lambda each: each != name):
            await self._fence(each)
        heard = {each: self._take(each) for each in self.devices}
        return {each: messages for each, messages in heard.items() if messages}

    def _connected(self):
        return len(self.server.registry.tables[self.code].sessions)

    async def _connect(self, name, hello):
        inbox = self.inboxes.setdefault(name, [])
        device = self.devices[name] = Device(self.tokens.get(name), inbox.append)
        device.answers_pings = False
        await device.connect(self.http, self.server.url, self.code, hello=hello)
        self.tokens[name] = device.token

    async def _fence(self, name):
        device, inbox = self.devices[name], self.inboxes[name]
        answer = {"type": "refused", "id": None, "code": "malformed"}
        if device.open:
            await device.send(FENCE)
            await device.until(lambda: answer in inbox or not device.open)
        if answer in inbox:
            inbox.remove(answer)

    def _take(self, name):
        messages = [message for message in self.inboxes[name] if message["type"] != "ping"]
        self.inboxes[name].clear()
        hidden = {"welcome": "token", "table": "code"}
        return [{**m, hidden[m["type"]]: "*"} if m["type"] in hidden else m for m in messages]
