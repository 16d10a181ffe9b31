"""browser-use as it comes, given the trial's task, browser and model."""

import asyncio
import os
from pathlib import Path

from browser_use import Agent, Browser, ChatAnthropic, ChatOpenAI


async def main() -> None:
    # Each provider's SDK reads its key and its address from the usual variables.
    chat = ChatAnthropic if os.environ["BENCH_PROVIDER"] == "anthropic" else ChatOpenAI
    # The tab must stay as it is, for the task's checks.
    browser = Browser(cdp_url=os.environ["CDP_URL"], keep_alive=True)
    agent = Agent(
        task=os.environ["BENCH_INSTRUCTION"],
        llm=chat(model=os.environ["BENCH_MODEL"]),
        browser=browser,
        # The task's page is open already, and the task's own checks judge the result.
        directly_open_url=False,
        use_judge=False,
    )
    history = await agent.run()
    answer = history.final_result() if history.is_done() else None
    Path(os.environ["BENCH_ANSWER"]).write_text(answer or "", encoding="utf-8")
    await browser.stop()


asyncio.run(main())
