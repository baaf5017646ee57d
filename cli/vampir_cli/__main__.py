from vampir_cli.main import app

# A worker process imports this module again.
if __name__ == "__main__":
    app(prog_name="vampir")
