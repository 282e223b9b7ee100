from ttfuzz.cli.main import main

main()
