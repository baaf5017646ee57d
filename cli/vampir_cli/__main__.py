from vampir_cli.main import app

app(prog_name="vampir")
