/** Whether this script was run for `build.py --stock`, which leaves out all of patches/speed/. */
export const isStock = process.argv[2] === "stock";
