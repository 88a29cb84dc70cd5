"""Puts the commands together. Streamlit and pandas are imported only by what needs them."""

import gc
import os
import sys
from typing import Annotated

import typer

from engine.errors import PokerError
from trainer.cli import calculator, hands, players, records, teaching
from trainer.cli.options import DatabaseOption
from trainer.cli.output import BAD_INPUT, INTERRUPTED, complain
from trainer.cli.streams import OutputFailed, prepare_streams

_OUTPUT_FAILED = 1

program = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,  # Rich help writes "<bool>" after a flag, as if it took a value.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    calculator.rank,
    calculator.compare,
    calculator.odds,
    calculator.par,
    teaching.strategy,
    teaching.judge,
    players.match,
    players.solve,
    hands.grade,
    records.export,
):
    program.command()(command)
program.command("import")(records.import_)


@program.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8501,
    host: Annotated[
        str | None,
        typer.Option(
            help="The address to listen on (127.0.0.1), or with --phone or --friends the one to give out."
        ),
    ] = None,
    phone: Annotated[
        bool, typer.Option("--phone", help="Show a code that lets your phone play on your record.")
    ] = False,
    friends: Annotated[
        bool, typer.Option("--friends", help="Let friends on your network in, each with their own record.")
    ] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open a browser.")] = False,
    shared: Annotated[
        bool, typer.Option("--shared", help="Make each browser its own learner. Always so off loopback.")
    ] = False,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A host name to answer to, as behind a proxy. Implies --shared."),
    ] = None,
    database: DatabaseOption = None,
) -> None:
    """Learn five card draw. With no command, this starts the app in your browser."""
    context.obj = database = database or os.environ.get("POKER_TRAINER_DATABASE")
    if context.invoked_subcommand:
        gc.enable()  # The app does this later, in `tune_process`.
    else:
        from trainer.server.hosting import Hosting
        from trainer.server.serving import serve

        if (phone or friends) and (shared or allow_host):
            option = "--phone is for" if phone else "--friends keeps"
            raise PokerError(f"{option} your own record, so it can't go with --shared or --allow-host.")
        hosting = Hosting("127.0.0.1" if host is None else host, port, shared, allow_host or ())
        if phone or friends:
            hosting = Hosting.at_home(port, host, phone=phone, friends=friends)
        serve(hosting, database, open_browser=not no_browser)


def run() -> None:
    try:
        prepare_streams()
        status = _status_of_command()
        sys.stdout.flush()  # Now, while a failure can still be reported.
    except OutputFailed as error:
        complain(error, as_json=False)
        status = _OUTPUT_FAILED
    except BrokenPipeError:
        status = 0
    sys.exit(status)


def _status_of_command() -> int:
    try:
        return program(prog_name="poker-trainer", standalone_mode=False) or 0
    except PokerError as error:
        complain(error, "--json" in sys.argv)
        return BAD_INPUT
    except typer.TyperException as error:
        complain(f"{error.format_message().rstrip('.')}. See poker-trainer --help.", "--json" in sys.argv)
        return BAD_INPUT
    except (typer.Abort, KeyboardInterrupt):
        return INTERRUPTED
