"""Makes new files of uploaded pictures and sounds, so that nothing but pixels and samples is ever served."""
