mask: [[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]] # want: nested more than 20
