from verify.files.checking import is_single as is_single  # for those who still import it from here
