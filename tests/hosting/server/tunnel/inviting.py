"""What the lobby's button does, and what a table hears of it."""

from tools.benchmarks.device import Device, open_table


async def share(http, url, code):
    """The link for someone far away."""
    async with http.post(f"{url}t/{code}/share") as response:
        assert response.status == 200, await response.text()
        return (await response.json())["link"]


async def visitors_home(http, server, cloudflared, code):
    """Share a table, and give the address under which its visitors have all of their routes."""
    link = await share(http, server.url, code)
    return cloudflared.reachable(link).removesuffix(f"t/{code}")


async def links(http, url, code):
    async with http.get(f"{url}t/{code}/info") as response:
        return (await response.json())["links"]


class Host(Device):
    """It keeps the codes of the notices that it hears."""

    @classmethod
    async def open(cls, http, url):
        code, token = await open_table(http, url, "kitchen")
        host = cls(token, lambda message: message["type"] == "notice" and host.news.append(message["code"]))
        host.code = code
        host.news = []
        return await host.connect(http, url, code)

    async def hears(self, code):
        await self.until(lambda: code in self.news)
        self.news.clear()
