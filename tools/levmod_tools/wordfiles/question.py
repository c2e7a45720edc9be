"""What only the user can settle about a file."""

from levmod.core.problem import Problem


class Question(Problem):
    """`advice` says how to answer on the command line. The page has a way for each `topic`."""

    def __init__(self, topic: str, cause: str, advice: str) -> None:
        super().__init__(f"{cause}; {advice}")
        self.topic = topic
        self.cause = cause
