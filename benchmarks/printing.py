"""Print a table row by row, as its figures come in."""


def print_head(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|" + "-|" * len(titles))


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
