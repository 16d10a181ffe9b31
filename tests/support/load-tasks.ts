/** Python that loads every task in a folder with Harbor's own loader, and prints how many. */
export const LOAD_TASKS = `
import sys
from pathlib import Path
from harbor.models.task.task import Task
tasks = [Task(path) for path in Path(sys.argv[1]).iterdir()]
print(sum(bool(task.step_instruction("run")) for task in tasks))`;
